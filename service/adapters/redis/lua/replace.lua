#!lua
-- Replaces or deletes a hash's member, unless it has been deleted or changed meanwhile.
--
-- KEYS: 1 the hash
-- ARGV: 1 the member's name, 2 its new value or '' to delete it, 3 the value that it must have or '' for any
-- Returns 1 if it was done.
local stored = redis.call('HGET', KEYS[1], ARGV[1])
if not stored or (ARGV[3] ~= '' and stored ~= ARGV[3] and stored ~= ARGV[2]) then return 0 end
if ARGV[2] == '' then redis.call('HDEL', KEYS[1], ARGV[1]) else redis.call('HSET', KEYS[1], ARGV[1], ARGV[2]) end
return 1
