# ingstr behind Caddy, which gets its certificate. INGSTR_DOMAIN is a name that points to this computer.
services:
  ingstr:
    build: .
    restart: unless-stopped
    environment:
      INGSTR_PUBLIC_URL: https://${INGSTR_DOMAIN:?set it to the site's name, such as games.example.org}
      # No port is published, so only Caddy and this computer can connect, from whichever private range Docker chose.
      INGSTR_TRUSTED_PROXY: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
    ulimits:
      nofile: 65536
    volumes:
      - games:/data

  caddy:
    image: docker.io/library/caddy:2
    restart: unless-stopped
    environment:
      INGSTR_DOMAIN: ${INGSTR_DOMAIN}
    ports:
      - 80:80
      - 443:443
    ulimits:
      nofile: 65536
    volumes:
      - ./packaging/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

volumes:
  games:
  certificates:
