#!lua flags=no-writes
-- KEYS: 1 the heartbeat
return {steady_time(KEYS[1])}
