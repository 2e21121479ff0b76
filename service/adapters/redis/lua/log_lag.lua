#!lua flags=no-writes
-- KEYS: as in read_log.lua
-- ARGV: 1 the reactor
-- Returns the age of the oldest entry that the reactor has not read yet, or 0.
local now = steady_time(KEYS[1])
local oldest = now
for i = 4, #KEYS, 3 do
  local checkpoint = redis.call('HGET', KEYS[i + 1], ARGV[1]) or '0-0'
  local entry = redis.call('XRANGE', KEYS[i], '(' .. checkpoint, '+', 'COUNT', 1)[1]
  if entry then oldest = math.min(oldest, tonumber(entry[2][4])) end
end
return now - oldest
