title: Two modules register a fairseq task under one name
log:
  any: ['Cannot register (task with duplicate class name|duplicate task)']
advice: >-
  fairseq, or a fork such as espresso, and the `--user-dir` both define the task. Rename one of them, both its class and
  the name in `@register_task`, or leave out `--user-dir` if the built-in task is the one you want.
references: [https://github.com/freewym/espresso/issues/12]
