/* input: Abc abbb xyz-]  q\nend$ end\nk k;\n#x #x aeiouz\tFoO */
%option main
%x NEVER
%e 1000
START   ^#x
FINISH  end$
EITHER  ;|,
%%
(?i:abc)                  puts("caseless");
ab{2,3}                   puts("counted");
(?x: x y /* blank */
     z)(?# remark )       puts("extended");
[]-]+                     puts("brackets");
[[:^alnum:]]{-}[\n$#;]+q  puts("difference");
[aeiou]{+}[z]{6}          puts("union");
{START}                   puts("line start");
{FINISH}                  puts("line end");
end$" "                   puts("dollar");
k/{EITHER}                puts("context");
\x46(?s:.)\117            %{ puts("escapes {");
                          %}
<NEVER>
{
  /* An indented comment. */
  .                       |
  \n                      ;
}
