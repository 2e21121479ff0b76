#!lua flags=allow-oom
-- Ends a lease that lease.lua gave, unless it has run out and somebody else has taken the lock.
--
-- KEYS: 1 the lock
-- ARGV: 1 the end of the lease
if tonumber(redis.call('GET', KEYS[1])) == tonumber(ARGV[1]) then redis.call('DEL', KEYS[1]) end
