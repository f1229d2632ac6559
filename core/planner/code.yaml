# Signs that text is a program. Each needs syntax, since "select", "update", "cat" and "import" are also English.
sql:
  - '\bselect\s+(?:distinct\s+)?(?:\*|\w{1,40}\(|[\w.]{1,60}\s*,\s*[\w.]{1,60}\s*(?:,|from\b))'
  - '\bselect\s+[\w.]{1,60}\s+from\s+[\w.]{1,60}\s*(?:;|$|where\s+[\w.]{1,60}\s*[=<>])'
  - '^[ \t]{0,40}select\s+[0-9@]\S{0,40}\s*;?\s*$'
  - '\bunion\s+(?:all\s+)?select\b'
  - '\b(?:drop|truncate|alter|create)\s+(?:table|database|schema|index|view)\b'
  - '\binsert\s+into\s+[\w.]{1,60}\s*(?:\(|values|select)'
  - '\bupdate\s+[\w.]{1,60}\s+set\s+\w{1,60}\s*='
  - '\bdelete\s+from\s+[\w.]{1,60}\s*(?:where\b|;|$)'
  - '\bwith\s+\w{1,60}\s+as\s*\('
  - '\bgrant\s+(?:all|select|insert|update)\b.{0,80}\bon\b.{1,80}\bto\b'
  - '^[ \t]{0,40}(?:show\s+(?:tables|databases)|pragma\s+\w+|exec(?:ute)?\s+(?:sp|xp)_)'
  - '[''"]\s*or\s+[''"]?\w{1,9}[''"]?\s*=\s*[''"]?\w|;\s*--'
script:
  - '```|<\s*/?\s*script\b|<\?php|\bjavascript:|<\w{1,20}\s[^>]{0,200}\bon\w{3,20}\s*=|\{\{.{0,200}\}\}|\$\{'
  - '^[ \t]{0,40}(?:import\s+(?:os|sys|subprocess|socket)\b|from\s+[\w.]{1,60}\s+import\s|#include\s*[<"])'
  - '\b(?:def|function|func|fn)\s+\w{1,60}\s*\(|\b(?:var|let|const)\s+\w{1,60}\s*=|\)\s*(?:=>|\{)'
  - '\b(?:eval|exec|system|popen|__import__|require|alert|print|printf|console\.log|subprocess\.\w{1,20})\('
shell:
  - '^[ \t]{0,40}(?:#!/|\$\s+[a-z]{2})|\$\([a-z]|\|\s*(?:sh|bash|zsh|grep|awk|sed|xargs|nc|base64)\b|>\s*/(?:dev|etc|tmp)/'
  - '\b(?:rm|ls|chmod|chown|kill|tar|ps|nc|bash|sh|python3?|powershell|shutdown|cp|mv)\s+-{1,2}[a-z0-9]'
  - '\b(?:cat|cd|ls|rm|less|tail|find|chmod\s+[0-7]{3,4})\s+(?:/|~/|\.\./)'
  - '\b(?:curl|wget)\s+(?:-|https?://)|\bsudo\s+[a-z]|\bdd\s+if=|\b(?:pip|npm|apt|apt-get)\s+install\b'
