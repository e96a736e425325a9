/* Completion for bash, zsh and fish. What can follow an option, or be an operand, is told from the name that help
 * gives it: RULES, MOD, FILE, or a list of words such as "text|markdown". */
#include <ctype.h>
#include <string.h>

#include "cli/program/commands.h"
#include "cli/program/manual_formats.h"

static bool is_word_list(const char *value) { return islower((unsigned char)value[0]) && strchr(value, '|'); }

/* Prints sources, each after a space: `:files`, `:ruleset`, `:mod`, or a word that stands for itself. */
static void print_sources(const char *value) {
    bool is_package = strcmp(value, "PACKAGE") == 0 || strcmp(value, "ID") == 0;
    if (is_package || strstr(value, "RULES")) fputs(" :ruleset", stdout);
    if (is_package || strcmp(value, "MOD") == 0) fputs(" :mod", stdout);
    if (hm_takes_paths(value)) fputs(" :files", stdout);
    if (strncmp(value, "KIND", 4) == 0) fputs(" human random easy bot hard", stdout);
    if (!is_word_list(value)) return;
    putchar(' ');
    for (; *value; value++) putchar(*value == '|' ? ' ' : *value);
}

/* A first line, less what the shells would take for syntax. */
static void print_description(const char *text) {
    for (; *text && *text != '\n'; text++) {
        if (*text == '\'')
            fputs("’", stdout);
        else if (!strchr("\\|", *text))
            putchar(*text);
    }
}

static void print_row(const HmCommand *command, const char *dashes, const char *name, const char *value,
                      const char *help) {
    printf("%s|%s%s|%s", command->name, dashes, name, value ? ":value" : "");
    if (value) print_sources(value);
    putchar('|');
    print_description(help);
    putchar('\n');
}

static void print_option_rows(const HmCommand *command) {
    HmOptionGroup group;
    for (int i = 0; hm_command_group(command, i, &group); i++) {
        for (const HmOption *option = group.options; option->name; option++) {
            print_row(command, "--", option->name, option->value, option->help);
            if (option->letter) print_row(command, "-", (char[]){option->letter, 0}, option->value, option->help);
        }
    }
    print_row(command, "--", "help", NULL, "Say what it does");
}

/* Every shell reads the same table, in single quotes. A row is COMMAND|KEY|SOURCES|DESCRIPTION, where the key is an
 * option, an operand's number, or `=` for the command itself. */
static void print_table(void) {
    putchar('\'');
    for (int i = 0; i < hm_command_count; i++) {
        const HmCommand *command = hm_commands[i];
        print_row(command, "=", "", NULL, command->summary);
        for (int n = 0; n < HM_MAX_OPERANDS && command->operands[n]; n++)
            print_row(command, "", (char[]){(char)('1' + n), 0}, command->operands[n], "");
        print_option_rows(command);
    }
    print_row(&hm_menu_command, "--", "help", NULL, "List the commands");
    print_row(&hm_menu_command, "--", "version", NULL, "Print the version");
    putchar('\'');
}

/* For bash and zsh. It takes the program, the words so far and the one being typed; and prints what may stand there:
 * `WORD:DESCRIPTION` or `:files`, a line each. */
static void print_sh_offers(void) {
    fputs("_hexmoot_table=", stdout);
    print_table();
    puts("\n\n"
         "_hexmoot_offers() {\n"
         "  local program=$1 command='' last='' key=1 operand=1 name row sources help source rest\n"
         "  shift\n"
         "  while [ $# -gt 1 ]; do\n"
         "    if [[ $operand = 1 && $'\\n'$_hexmoot_table == *$'\\n'\"${command:+$command }$1\"[\\ \\|]* ]]; then\n"
         "      command=${command:+$command }$1\n"
         "    elif [[ $1 == -* && $_hexmoot_table == *$'\\n'\"$command|$1|:value\"* ]]; then\n"
         "      [ $# = 2 ] && key=$1 && shift && break\n"
         "      shift\n"
         "    elif [[ $1 != -* ]]; then\n"
         "      operand=$((operand + 1))\n"
         "    fi\n"
         "    key=$operand\n"
         "    shift\n"
         "  done\n"
         "  while IFS='|' read -r name row sources help; do\n"
         "    rest=${name#\"${command:+$command }\"}\n"
         "    if [[ $1 == -* ]]; then\n"
         "      [[ $name == \"$command\" && $row == -* ]] && echo \"$row:$help\"\n"
         "    elif [[ $row == = && $key == 1 && $name == \"${command:+$command }\"* ]]; then\n"
         "      [[ ${rest%% *} != \"$last\" ]] && last=${rest%% *} && echo \"$last:$help\"\n"
         "    elif [[ $name == \"$command\" && $row == \"$key\" ]]; then\n"
         "      for source in $(echo \"${sources#:value}\"); do\n"
         "        case $source in\n"
         "          :ruleset | :mod) \"$program\" mods --ids \"${source#:}\" 2>/dev/null ;;\n"
         "          *) echo \"$source\" ;;\n"
         "        esac\n"
         "      done\n"
         "    fi\n"
         "  done <<<\"$_hexmoot_table\"\n"
         "}\n");
}

void hm_print_bash_completion(void) {
    puts("# Completion for bash. `hexmoot manual bash` makes it.");
    print_sh_offers();
    puts("_hexmoot() {\n"
         "  local typed=${COMP_WORDS[COMP_CWORD]} offer file\n"
         "  COMPREPLY=()\n"
         "  while IFS= read -r offer; do\n"
         "    if [ \"$offer\" = :files ]; then\n"
         "      compopt -o filenames 2>/dev/null\n"
         "      while IFS= read -r file; do COMPREPLY+=(\"$file\"); done < <(compgen -f -- \"$typed\")\n"
         "    elif [[ ${offer%%:*} == \"$typed\"* ]]; then\n"
         "      COMPREPLY+=(\"${offer%%:*}\")\n"
         "    fi\n"
         "  done < <(_hexmoot_offers \"${COMP_WORDS[@]:0:COMP_CWORD}\" \"$typed\")\n"
         "}\n\n"
         "complete -F _hexmoot hexmoot");
}

void hm_print_zsh_completion(void) {
    puts("#compdef hexmoot\n# Completion for zsh. `hexmoot manual zsh` makes it.");
    print_sh_offers();
    puts("_hexmoot() {\n"
         "  local -a offers=(${(f)\"$(_hexmoot_offers \"${(@)words[1,CURRENT]}\")\"})\n"
         "  local -a named=(${offers:#:files})\n"
         "  local result=1\n"
         "  _describe hexmoot named && result=0\n"
         "  (( $#named < $#offers )) && _files && result=0\n"
         "  return result\n"
         "}\n\n"
         "if [[ $funcstack[1] == _hexmoot ]]; then _hexmoot \"$@\"; else compdef _hexmoot hexmoot; fi");
}

void hm_print_fish_completion(void) {
    fputs("# Completion for fish. `hexmoot manual fish` makes it.\nset -g __hexmoot_table (string split -n \\n -- ",
          stdout);
    print_table();
    puts(")\n\n"
         "function __hexmoot_has\n"
         "    string match -qr -- '^'(string escape --style=regex -- $argv[1])$argv[2] $__hexmoot_table\n"
         "end\n\n"
         "function __hexmoot_offers\n"
         "    set -l words (commandline -opc)\n"
         "    set -l typed (commandline -ct)\n"
         "    set -l command\n"
         "    set -l operand 1\n"
         "    set -l key 1\n"
         "    for word in $words[2..]\n"
         "        if test \"$key\" != $operand\n"
         "            set key $operand\n"
         "        else if string match -q -- '-*' $word\n"
         "            __hexmoot_has \"$command|$word|:value\"; and set key $word\n"
         "        else if test $operand = 1; and __hexmoot_has (string join ' ' -- $command $word) '[ |]'\n"
         "            set -a command $word\n"
         "        else\n"
         "            set operand (math $operand + 1)\n"
         "            set key $operand\n"
         "        end\n"
         "    end\n"
         "    for line in $__hexmoot_table\n"
         "        set -l row (string split '|' -- $line)\n"
         "        set -l name (string split ' ' -- $row[1])\n"
         "        set -l next $name[(math (count $command) + 1)]\n"
         "        if string match -q -- '-*' \"$typed\"\n"
         "            test \"$name\" = \"$command\"; and string match -q -- '-*' $row[2]; and echo $row[2]\\t$row[4]\n"
         "        else if test $row[2] = =\n"
         "            test \"$key\" = 1; and set -q next[1]; and string match -q -- \"$command*\" \"$name\"\n"
         "            and echo $next\\t$row[4]\n"
         "        else if test \"$name\" = \"$command\"; and test $row[2] = $key\n"
         "            for source in (string split ' ' -- $row[3])[2..]\n"
         "                switch $source\n"
         "                    case :ruleset :mod\n"
         "                        $words[1] mods --ids (string sub -s 2 $source) 2>/dev/null\n"
         "                    case :files\n"
         "                        __fish_complete_path \"$typed\"\n"
         "                    case '*'\n"
         "                        echo $source\n"
         "                end\n"
         "            end\n"
         "        end\n"
         "    end\n"
         "end\n\n"
         "complete -c hexmoot -f -a '(__hexmoot_offers)'");
}
