#!lua flags=allow-oom
-- Takes an entry out of the index, unless the table's listing has that entry by now.
--
-- KEYS: as in index.lua
-- ARGV: 1 the table, 2 the entry
local listing = redis.call('HGET', KEYS[1], ARGV[1])
if listing then
  listing = cjson.decode(listing)
  for _, scope in ipairs(listing.scopes) do
    if scope .. listing.place == ARGV[2] then return end
  end
end
redis.call('ZREM', KEYS[2], ARGV[2])
