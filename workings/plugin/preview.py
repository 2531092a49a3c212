def watch(server, plugin): pass
