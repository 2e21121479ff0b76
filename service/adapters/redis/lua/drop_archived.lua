#!lua flags=allow-oom
-- Deletes an archived stream, and marks it as archived. It frees memory, so it runs even when Redis is out of memory.
--
-- KEYS: 1 the archived streams, 2 the stream, 3... what is kept beside it
-- ARGV: 1 its id, 2 its last version, 3 its last hash in hex, 4 the same as bytes
-- Returns 1 if the stream is gone, and 0 if its last event differs from that of the archive's copy.
local last = redis.call('XREVRANGE', KEYS[2], '+', '-', 'COUNT', 1)[1]
if not last then return redis.call('HEXISTS', KEYS[1], ARGV[1]) end
local event = last[2][2]
if string.sub(event, -32) ~= ARGV[4] and string.sub(event, -66, -3) ~= ARGV[3] then return 0 end
redis.call('HSET', KEYS[1], ARGV[1], ARGV[2])
redis.call('DEL', unpack(KEYS, 2))
return 1
