#!lua
-- Queues a webhook delivery once, drops the oldest from a full log, and schedules the player's delivery task.
--
-- KEYS: 1 the webhook's deliveries by id, 2 their order, 3 the player's due deliveries, 4 the partition's outbox
-- ARGV: 1 the webhook, 2 the delivery's id, 3 its record, 4 the time, 5 that task's name, 6 the log's length,
--       7 '1' to send one again that is already there, 8 the outbox's channel
if redis.call('HSETNX', KEYS[1], ARGV[2], ARGV[3]) == 1 then
  local newest = redis.call('ZRANGE', KEYS[2], -1, -1, 'WITHSCORES')[2] or 0
  redis.call('ZADD', KEYS[2], newest + 1, ARGV[2])
elseif ARGV[7] == '1' then
  redis.call('HSET', KEYS[1], ARGV[2], ARGV[3])
else
  return
end
if redis.call('ZCARD', KEYS[2]) > tonumber(ARGV[6]) then
  local oldest = redis.call('ZPOPMIN', KEYS[2])[1]
  redis.call('HDEL', KEYS[1], oldest)
  redis.call('ZREM', KEYS[3], ARGV[1] .. ' ' .. oldest)
end
redis.call('ZADD', KEYS[3], ARGV[4], ARGV[1] .. ' ' .. ARGV[2])
redis.call('ZADD', KEYS[4], 'LT', ARGV[4], ARGV[5])
redis.call('SPUBLISH', ARGV[8], '')
