/* Runs `python -m tictacdice` inside this process, so that the window belongs to our program. */
#include <stdlib.h>
#include <wchar.h>

__declspec(dllimport) int Py_Main(int count, wchar_t **arguments);

int wmain(int count, wchar_t **given) {
    wchar_t *ours[] = {given[0], L"-B", L"-m", L"tictacdice"};
    int total = 0;
    wchar_t **arguments = calloc(count + 4, sizeof *arguments);
    if (!arguments) return 1;
    for (int i = 0; i < 4; i++) arguments[total++] = ours[i];
    for (int i = 1; i < count; i++) arguments[total++] = given[i];
    return Py_Main(total, arguments);
}
