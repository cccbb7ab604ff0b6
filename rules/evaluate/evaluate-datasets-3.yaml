title: evaluate before 0.4.3 reads the use_auth_token that datasets 3 removed from DownloadConfig
when: {evaluate: "<0.4.3", datasets: ">=3"}
breaks: main
uses: ["evaluate.load", "evaluate.combine", "evaluate.evaluator", "evaluate.utils.file_utils"]
symptom: "'DownloadConfig' object has no attribute 'use_auth_token'"
date: 2024-09-11
references: [https://github.com/huggingface/evaluate/pull/621]
reproduce:
  python: "3.11"
  as_of: 2024-09-13
  probe: |
    from unittest.mock import patch
    from evaluate.utils import file_utils
    with patch.object(file_utils, "get_from_cache", return_value=__file__):
        file_utils.cached_path("https://huggingface.co/spaces/evaluate-metric/accuracy")
  fails: [[evaluate==0.4.2, datasets==3.0.0]]
  passes: [[evaluate==0.4.3, datasets==3.0.0], [evaluate==0.4.2, datasets==2.21.0]]
verified: {date: 2027-01-02, digest: "9e418e5bab2a36e9"}
