#!lua flags=allow-oom
-- Records work in progress for a player, for a cap to count or as a lock. It lapses by steady time, which is never set back.
--
-- KEYS: 1 the heartbeat, 2 the reservations, each scored by when it lapses
-- ARGV: 1 this reservation, 2 how long it lasts if its request dies
-- Returns every reservation that has not lapsed.
local now = steady_time(KEYS[1])
redis.call('ZREMRANGEBYSCORE', KEYS[2], '-inf', now)
redis.call('ZADD', KEYS[2], now + ARGV[2], ARGV[1])
redis.call('PEXPIRE', KEYS[2], ARGV[2])
return redis.call('ZRANGE', KEYS[2], 0, -1)
