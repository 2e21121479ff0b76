#!lua
-- Stores or deletes documents, all or none, unless any has changed since it was read.
--
-- KEYS: 1 a hash of documents, or one document's own key, 2 for a document that expires, its owner's list of them
-- ARGV: 1 'hash' or 'key', 2 how long the document is kept in milliseconds, or 0 for ever,
--       then for each document its id, its expected value or '*' for any, and its new value.
--       A value is '=' and the bytes, or '' for no document.
-- Returns 1 if the documents now have the new values. That includes a resent script whose first run stored them.
local in_hash, kept_for = ARGV[1] == 'hash', tonumber(ARGV[2])
local as_read, as_wanted = true, true
for i = 3, #ARGV, 3 do
  local stored
  if in_hash then stored = redis.call('HGET', KEYS[1], ARGV[i]) else stored = redis.call('GET', KEYS[1]) end
  stored = stored and '=' .. stored or ''
  as_read = as_read and (ARGV[i + 1] == '*' or stored == ARGV[i + 1])
  as_wanted = as_wanted and stored == ARGV[i + 2]
end
if not as_read then return as_wanted and 1 or 0 end

for i = 3, #ARGV, 3 do
  local id, new = ARGV[i], ARGV[i + 2]
  if new == '' then
    if in_hash then redis.call('HDEL', KEYS[1], id) else redis.call('DEL', KEYS[1]) end
  elseif in_hash then
    redis.call('HSET', KEYS[1], id, string.sub(new, 2))
  else
    redis.call('SET', KEYS[1], string.sub(new, 2))
  end
end
if kept_for > 0 then
  local now = redis.call('TIME')[1] * 1000
  redis.call('ZREMRANGEBYSCORE', KEYS[2], '-inf', now - kept_for - 2000) -- `now` is in whole seconds
  redis.call('ZADD', KEYS[2], now, ARGV[3])
  for _, key in ipairs(KEYS) do redis.call('PEXPIRE', key, kept_for) end
end
return 1
