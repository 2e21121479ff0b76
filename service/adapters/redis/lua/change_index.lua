#!lua flags=allow-oom
-- Changes an index, unless its checkpoint has moved since it was read. It runs even when Redis is out of memory,
-- because reads depend on it.
--
-- KEYS: 1 the index, 2 its stream, if it is a stream's index
-- ARGV: 1 the checkpoint that was read, 2 the new one, which for a stream is the version of the last event covered,
--       3 that event's hash in hex or '', 4 the same as bytes, 5... the entries, each to add, or after a dash to remove
-- Returns 1 if it changed the index. It returns 0 too if a failover has lost the stream's event.
local checkpoint = redis.call('ZRANGE', KEYS[1], '[~', '+', 'BYLEX')[1] or '~0'
if checkpoint ~= '~' .. ARGV[1] then return 0 end
if KEYS[2] then
  local last = redis.call('XRANGE', KEYS[2], ARGV[2] .. '-0', ARGV[2] .. '-0')[1]
  if not last then return 0 end
  if string.sub(last[2][2], -32) ~= ARGV[4] and string.sub(last[2][2], -66, -3) ~= ARGV[3] then return 0 end
end
for i = 5, #ARGV do
  local removed = string.match(ARGV[i], '^%-(.*)')
  if removed then redis.call('ZREM', KEYS[1], removed) else redis.call('ZADD', KEYS[1], 0, ARGV[i]) end
end
redis.call('ZREM', KEYS[1], checkpoint)
redis.call('ZADD', KEYS[1], 0, '~' .. ARGV[2])
return 1
