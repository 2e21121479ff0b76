#!lua
-- Schedules an application's delivery task, if the application has a webhook. It also adds an entry to the due
-- deliveries, so that a task that is running right now does not unschedule itself.
--
-- KEYS: 1 the partition's players with webhooks, 2 the application's due deliveries, 3 the partition's outbox,
--       4 its heartbeat
-- ARGV: 1 the application, 2 that entry, 3 the task's name, 4 the outbox's channel
if redis.call('SISMEMBER', KEYS[1], ARGV[1]) == 0 then return end
local now = steady_time(KEYS[4])
redis.call('ZADD', KEYS[2], now, ARGV[2])
redis.call('ZADD', KEYS[3], 'LT', now, ARGV[3])
redis.call('SPUBLISH', ARGV[4], '')
