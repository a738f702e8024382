build:
  docker:
    web: Dockerfile
run:
  web: exec sh deploy/heroku.sh
