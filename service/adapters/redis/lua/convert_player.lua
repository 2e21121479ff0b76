#!lua flags=allow-oom
-- Turns the hash in which an earlier release kept a player into one JSON string, at the same key.
-- A process of that release then gets WRONGTYPE, so it cannot accept a token that this release has ended.
--
-- KEYS: 1 the player's key
-- ARGV: 1 the player's id
local flat = redis.pcall('HGETALL', KEYS[1])
if flat.err or #flat == 0 then return end -- another process has converted it
local fields = {}
for i = 1, #flat, 2 do fields[flat[i]] = flat[i + 1] end
redis.call('SET', KEYS[1], cjson.encode({ id = ARGV[1], fields = fields }))
