#!lua flags=no-writes
-- What a cold load needs besides events, in one round trip.
--
-- KEYS: 1 the stream's secrets, 2 its snapshots
-- ARGV: 1 the newest version that is wanted
-- Returns the secrets as a flat list, and a list with the newest snapshot that fits, if there is one.
return {
  redis.call('HGETALL', KEYS[1]),
  redis.call('ZRANGE', KEYS[2], ARGV[1], '-inf', 'BYSCORE', 'REV', 'LIMIT', 0, 1),
}
