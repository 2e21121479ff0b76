#!lua flags=allow-oom
-- Adds the entries of some events to their stream's index. A full Redis runs it too, since reads need the index.
--
-- KEYS: 1 the index, 2 the stream
-- ARGV: 1 the version that the index must have reached, 2 the last event's version, 3 its hash in hex,
--       4 the same as bytes, 5... the entries, each to add, or after a dash to remove
-- It does nothing if another process has come first, or if a failover has lost those events.
local checkpoint = redis.call('ZRANGE', KEYS[1], '[~', '+', 'BYLEX')[1] or '~0'
local last = redis.call('XRANGE', KEYS[2], ARGV[2] .. '-0', ARGV[2] .. '-0')[1]
if checkpoint ~= '~' .. ARGV[1] or not last then return end
if string.sub(last[2][2], -32) ~= ARGV[4] and string.sub(last[2][2], -66, -3) ~= ARGV[3] then return end
for i = 5, #ARGV do
  local removed = string.match(ARGV[i], '^%-(.*)')
  if removed then redis.call('ZREM', KEYS[1], removed) else redis.call('ZADD', KEYS[1], 0, ARGV[i]) end
end
redis.call('ZREM', KEYS[1], checkpoint)
redis.call('ZADD', KEYS[1], 0, '~' .. ARGV[2])
