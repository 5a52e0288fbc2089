"""JSON-RPC 2.0, text in and text out. `docs/reference/json-rpc.md` states what is promised."""
