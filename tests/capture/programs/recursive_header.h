#pragma once

static int in_header(int n) { return n == 0 ? 0 : in_header(n - 1); }
