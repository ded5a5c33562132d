"""The Discord front end: commands, components and messages. It holds no rules."""
