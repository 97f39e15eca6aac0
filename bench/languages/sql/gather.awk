# Prints the SQL statements and comments of mysqltest scripts, without the test driver's commands.

function is_complete(text) {
  gsub(/'([^'\\]|\\.)*'|"([^"\\]|\\.)*"|(#|-- )[^\n]*/, "", text)
  return text ~ /^[^'"]*;[ \t\n]*$/
}

BEGIN {
  verbs = "select|insert|replace|update|delete|create|alter|drop|truncate|set|show|explain|with"
  verbs = verbs "|begin|start|commit|rollback|lock|unlock|analyze|prepare|execute|deallocate|use"
}

FNR == 1 { statement = ""; skipping = 0 }
{ line = tolower($0) }

# Stored programs, which change the delimiter, and embedded files.
line ~ /^[- \t]*delimiter/ { skipping = line !~ /delimiter *;/; next }
line ~ /^[- \t]*(perl|write_file|append_file)/ { skipping = 1 }
skipping { skipping = line !~ /^eof/; next }

statement == "" && line ~ /^[ \t]*(#|$)/ { print; next }
statement == "" && line ~ /^[ \t]*(--|[{}]|(if|while) *\()/ { next }
{ statement = statement $0 "\n" }

line ~ /;/ && is_complete(statement) {
  if (tolower(statement) ~ "^[ \t(]*(" verbs ")[^a-z_]") printf "%s", statement
  statement = ""
}
