#!lua flags=allow-oom
-- Takes tables' listings out of the index.
--
-- KEYS: as in index.lua
-- ARGV: the tables
for _, id in ipairs(ARGV) do
  local listing = redis.call('HGET', KEYS[1], id)
  if listing then
    listing = cjson.decode(listing)
    for _, scope in ipairs(listing.scopes) do redis.call('ZREM', KEYS[2], scope .. listing.place) end
  end
  redis.call('HDEL', KEYS[1], id)
  redis.call('ZREM', KEYS[3], id)
end
