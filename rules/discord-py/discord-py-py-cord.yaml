title: The distributions discord-py and py-cord both install discord, and one hides or overwrites the other
exclusive: [discord-py, py-cord]
breaks: main
uses: [discord]
symptom: "ImportError: cannot import name '...' from 'discord"
date: 2021-10-01
references: [https://github.com/Pycord-Development/pycord/issues/1570]
reproduce:
  python: "3.11"
  as_of: 2024-06-01
  probe: |
    import discord
    from discord import app_commands
  fails: [[discord-py==2.3.2, py-cord==2.5.0]]
  passes: [[discord-py==2.3.2]]
verified: {date: 2027-01-02, digest: "da7b1937a7c36500"}
