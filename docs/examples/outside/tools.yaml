servers:
  handbook:
    command: python
    args: [handbook_server.py]
roles:
  research:
    allow: ["handbook.*"]
    deny: ["handbook.rewrite"]
