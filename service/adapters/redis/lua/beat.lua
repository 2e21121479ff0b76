#!lua
-- Writes the API's heartbeat. A long gap since the last one counts as an outage, as does a jump forwards in time.
--
-- KEYS: 1 the heartbeat, 2 a key that never exists, so that a cluster refuses this script for as long as
--       it refuses commits: while the slot migrates
-- ARGV: 1 the longest gap that is no outage, 2 the shortest gap that is worth a write
local now, last, _, own = steady_time(KEYS[1])
if now - last > tonumber(ARGV[1]) then redis.call('HSET', KEYS[1], 'resumed', now) end
if now == last or now - last >= tonumber(ARGV[2]) then redis.call('HSET', KEYS[1], 'last', now, 'offset', now - own) end
