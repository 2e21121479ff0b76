#!lua flags=allow-oom
-- Deletes a stream that the archive has, and notes that it is there. It frees memory, so a full Redis runs it too.
--
-- KEYS: 1 the archived streams, 2 the stream, 3... what is kept beside it
-- ARGV: 1 its id, 2 its last version, 3 its last hash in hex, 4 the same as bytes
-- Returns 1 if it is gone, and 0 if it ends otherwise than the archive's copy.
local last = redis.call('XREVRANGE', KEYS[2], '+', '-', 'COUNT', 1)[1]
if not last then return redis.call('HEXISTS', KEYS[1], ARGV[1]) end
local event = last[2][2]
if string.sub(event, -32) ~= ARGV[4] and string.sub(event, -66, -3) ~= ARGV[3] then return 0 end
redis.call('HSET', KEYS[1], ARGV[1], ARGV[2])
redis.call('DEL', unpack(KEYS, 2))
return 1
