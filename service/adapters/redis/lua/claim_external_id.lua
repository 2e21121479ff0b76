#!lua
-- Gets the player who has one of an application's own ids, or gives it to a new one.
--
-- KEYS: 1 the application's external ids (see applications.py)
-- ARGV: 1 the id's field, 2 the new player, 3 a deleted player who does not count or '', 4 the most players or 0
-- Returns the player, or false if there is no room for a new one.
local number = redis.call('HGET', KEYS[1], ARGV[1])
local player = number and redis.call('HGET', KEYS[1], number)
if player and player ~= ARGV[3] then return player end
number = tonumber(redis.call('HGET', KEYS[1], 'count') or 0) + 1
if ARGV[4] ~= '0' and number > tonumber(ARGV[4]) then return false end
redis.call('HSET', KEYS[1], 'count', number, ARGV[1], number, number, ARGV[2])
return ARGV[2]
