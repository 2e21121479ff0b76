#!lua flags=no-writes
-- Reads what a cold load needs besides events, in one round trip.
--
-- KEYS: 1 the stream, 2 its secrets, 3 its snapshots
-- ARGV: 1 the newest version that is wanted
-- Returns whether the stream exists, the secrets as a flat list, and a list with the newest snapshot that fits.
return {
  redis.call('EXISTS', KEYS[1]),
  redis.call('HGETALL', KEYS[2]),
  redis.call('ZRANGE', KEYS[3], ARGV[1], '-inf', 'BYSCORE', 'REV', 'LIMIT', 0, 1),
}
