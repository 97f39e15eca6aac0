#!/bin/sh
# The statements and comments of MariaDB's main test suite.
set -eu

# Tests of other encodings and other quoting rules would throw any one scanner out of step.
grep -LiE 'no_backslash|[^[:print:][:space:]]' usr/share/mysql/mysql-test/main/*.test |
  xargs awk -f "$(dirname "$0")/gather.awk"
