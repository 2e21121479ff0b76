#!lua
-- Stores a table's listing and indexes it in each list (scope) that shows it, unless a newer listing is there.
--
-- KEYS: 1 the listings by table, 2 the index, 3 the finished tables by when they finished
-- ARGV: 1 the table, 2 its listing as JSON, with `version`, `scopes` and `place`, 3 when it finished or ''
local new, old = cjson.decode(ARGV[2]), redis.call('HGET', KEYS[1], ARGV[1])
if old then
  old = cjson.decode(old)
  if old.version > new.version then return end
  for _, scope in ipairs(old.scopes) do redis.call('ZREM', KEYS[2], scope .. old.place) end
end
for _, scope in ipairs(new.scopes) do redis.call('ZADD', KEYS[2], 0, scope .. new.place) end
redis.call('HSET', KEYS[1], ARGV[1], ARGV[2])
if ARGV[3] ~= '' then redis.call('ZADD', KEYS[3], ARGV[3], ARGV[1]) else redis.call('ZREM', KEYS[3], ARGV[1]) end
