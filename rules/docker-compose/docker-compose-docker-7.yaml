title: docker-compose passes ssl_version, which the Docker SDK 7 removed
when: {docker-compose: "*", docker: ">=7"}
breaks: main
uses: [compose, "~docker-compose"]
symptom: "kwargs_from_env() got an unexpected keyword argument 'ssl_version'"
date: 2023-12-08
references: [https://github.com/docker/docker-py/issues/3194]
advice: Compose 2, the docker compose command, has replaced this package.
reproduce:
  python: "3.9"
  as_of: 2023-12-10
  probe: |
    from compose.cli.docker_client import docker_client
    docker_client({"DOCKER_HOST": "tcp://127.0.0.1:9"}, version="1.41")
  fails:
    - [docker-compose==1.29.0, docker==7.0.0]
    - [docker-compose==1.29.2, docker==7.0.0]
    - [docker-compose==1.29.2, docker==7.2.0, as_of==2026-07-09]
  passes:
    - [docker-compose==1.29.2, docker==6.1.3]
verified: {date: 2027-01-02, digest: "1e214fa8bdbf3467"}
