#!lua
-- Notes that the API is serving. A gap since the last note was an outage.
--
-- KEYS: 1 the pulse
-- ARGV: 1 the time, 2 the longest gap that is no outage
local now, last = tonumber(ARGV[1]), tonumber(redis.call('HGET', KEYS[1], 'last') or 0)
if now - last > tonumber(ARGV[2]) then redis.call('HSET', KEYS[1], 'resumed', ARGV[1]) end
if now > last then redis.call('HSET', KEYS[1], 'last', ARGV[1]) end
