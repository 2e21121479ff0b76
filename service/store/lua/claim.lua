#!lua flags=allow-oom
-- Leases due members of a sorted set by moving their scores ahead. They come due again unless removed.
--
-- KEYS: 1 a partition's outbox or alarms
-- ARGV: 1 the latest score that counts as due, 2 the lease's end, 3 how many at most
-- Returns the members.
local due = redis.call('ZRANGE', KEYS[1], '-inf', ARGV[1], 'BYSCORE', 'LIMIT', 0, ARGV[3])
for _, member in ipairs(due) do redis.call('ZADD', KEYS[1], ARGV[2], member) end
return due
