#!lua flags=no-writes
-- Checks calls against the server's access control list, and runs none of them.
--
-- ARGV: the calls, with spaces between their words
-- Returns the commands that this user may not run, or that the server does not have.
local denied = {}
for _, call in ipairs(ARGV) do
  local words = {}
  for word in string.gmatch(call, '%S+') do words[#words + 1] = word end
  local known, allowed = pcall(redis.acl_check_cmd, unpack(words))
  if not (known and allowed) then denied[#denied + 1] = words[1] end
end
return denied
