#!lua
-- Records an attempt, unless the delivery has left the log meanwhile.
--
-- KEYS: 1 the webhook's deliveries by id, 2 the player's due deliveries
-- ARGV: 1 the webhook, 2 the delivery's id, 3 its record, 4 the time of the next attempt, or 0 for none
local kept = redis.call('HEXISTS', KEYS[1], ARGV[2]) == 1
if kept then redis.call('HSET', KEYS[1], ARGV[2], ARGV[3]) end
if kept and ARGV[4] ~= '0' then
  redis.call('ZADD', KEYS[2], ARGV[4], ARGV[1] .. ' ' .. ARGV[2])
else
  redis.call('ZREM', KEYS[2], ARGV[1] .. ' ' .. ARGV[2])
end
