// Under ASan, no library is ever unloaded. Whatever Mesa's driver holds would otherwise count as leaked once it has
// gone.
extern "C" int dlclose(void* /*library*/) {
    return 0;
}
