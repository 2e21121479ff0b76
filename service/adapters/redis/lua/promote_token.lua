#!lua
-- Makes a player's new token their only one, on its first use.
--
-- KEYS: 1 the player
-- ARGV: 1 the new token's hash, 2 the time by which every cache has dropped the old one
if redis.call('HGET', KEYS[1], 'next_token') == ARGV[1] then
  redis.call('HSET', KEYS[1], 'token', ARGV[1], 'changed_until', ARGV[2])
  redis.call('HDEL', KEYS[1], 'next_token')
end
