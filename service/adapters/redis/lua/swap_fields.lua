#!lua
-- Sets a hash's fields, unless any has changed since it was read. A missing field reads as ''.
--
-- KEYS: 1 the hash
-- ARGV: for each field its name, the value that was read and the new one
-- Returns 1 if the hash now has the new values, which it also has when a client resends the script.
local as_read, as_wanted = true, true
for i = 1, #ARGV, 3 do
  local stored = redis.call('HGET', KEYS[1], ARGV[i]) or ''
  as_read, as_wanted = as_read and stored == ARGV[i + 1], as_wanted and stored == ARGV[i + 2]
end
if as_read then
  for i = 1, #ARGV, 3 do redis.call('HSET', KEYS[1], ARGV[i], ARGV[i + 2]) end
end
return (as_read or as_wanted) and 1 or 0
