#!lua flags=allow-oom
-- Changes a player's index, unless it has changed since it was read. A full Redis runs it too, since reads need it.
--
-- KEYS: 1 the index
-- ARGV: 1 the revision that was read, 2 the new one, 3... the entries, each to add, or after a dash to remove
-- Returns 1 if it did.
local revision = redis.call('ZRANGE', KEYS[1], '[~', '+', 'BYLEX')[1] or '~0'
if revision ~= '~' .. ARGV[1] then return 0 end
for i = 3, #ARGV do
  local removed = string.match(ARGV[i], '^%-(.*)')
  if removed then redis.call('ZREM', KEYS[1], removed) else redis.call('ZADD', KEYS[1], 0, ARGV[i]) end
end
redis.call('ZREM', KEYS[1], revision)
redis.call('ZADD', KEYS[1], 0, '~' .. ARGV[2])
return 1
