#!lua flags=allow-oom
-- Schedules a player's delivery task for when their next delivery is due, or removes it if none is left.
--
-- KEYS: 1 the player's due deliveries, 2 the partition's outbox
-- ARGV: 1 that task's name, 2 the outbox's channel
local next_due = redis.call('ZRANGE', KEYS[1], 0, 0, 'WITHSCORES')[2]
if next_due then
  redis.call('ZADD', KEYS[2], next_due, ARGV[1])
  redis.call('SPUBLISH', ARGV[2], '')
else
  redis.call('ZREM', KEYS[2], ARGV[1])
end
