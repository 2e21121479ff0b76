#!lua
-- Stores some compatible seeks, all or none, unless any has changed since it was read.
--
-- KEYS: 1 their pool, 2 the listed pools by size, then for each seek its record and its player's open seeks
-- ARGV: 1 the pool's terms, 2 how long a closed seek is kept, 3 the suffix that turns a key's name into its channel's,
--       4 whether to list the pool, 1 or 0. One that is listed stays so until it is empty,
--       then for each seek its id, its record as read or '', its new record, its new status and its time of creation
-- Returns 1 if the seeks now have the new records. That includes a resent script whose first run stored them.
local as_read, as_wanted = true, true
for n = 0, #KEYS / 2 - 2 do
  local stored = redis.call('GET', KEYS[3 + 2 * n]) or ''
  as_read, as_wanted = as_read and stored == ARGV[6 + 5 * n], as_wanted and stored == ARGV[7 + 5 * n]
end
if not as_read then return as_wanted and 1 or 0 end
for n = 0, #KEYS / 2 - 2 do
  local record, open = KEYS[3 + 2 * n], KEYS[4 + 2 * n]
  local id, new, status, created_at = ARGV[5 + 5 * n], ARGV[7 + 5 * n], ARGV[8 + 5 * n], ARGV[9 + 5 * n]
  if status == 'waiting' then redis.call('ZADD', KEYS[1], created_at, id) else redis.call('ZREM', KEYS[1], id) end
  if status == 'waiting' or status == 'claimed' then
    redis.call('SET', record, new)
    redis.call('HSET', open, id, '')
  else
    redis.call('SET', record, new, 'PX', ARGV[2])
    redis.call('HDEL', open, id)
    redis.call('SPUBLISH', record .. ARGV[3], '')
  end
end
local size = redis.call('ZCARD', KEYS[1])
if size == 0 then
  redis.call('ZREM', KEYS[2], ARGV[1])
elseif ARGV[4] == '1' then
  redis.call('ZADD', KEYS[2], -size, ARGV[1])
else
  redis.call('ZADD', KEYS[2], 'XX', -size, ARGV[1])
end
return 1
