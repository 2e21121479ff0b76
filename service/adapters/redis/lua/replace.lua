#!lua
-- Replaces a hash's member, unless it has been deleted meanwhile.
--
-- KEYS: 1 the hash
-- ARGV: 1 the member's name, 2 its value
-- Returns 1 if it was there.
if redis.call('HEXISTS', KEYS[1], ARGV[1]) == 0 then return 0 end
redis.call('HSET', KEYS[1], ARGV[1], ARGV[2])
return 1
