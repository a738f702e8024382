# Starts the server on Heroku, by way of heroku.yml. Dokku applies app.json too, but never runs this,
# so there Redis's certificate is still checked.
export REDIS_SELF_SIGNED="${REDIS_SELF_SIGNED:-$REDIS_SELF_SIGNED_ON_HEROKU}"
exec target/release/space-stratego
