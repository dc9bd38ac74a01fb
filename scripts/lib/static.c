// What the statically linked program needs so that it takes nothing from its host. static.args links it in.
#include <nss.h>
#include <string.h>
#include <sys/random.h>

// To look up a name, glibc would load whatever libraries the host's nsswitch.conf lists, and one
// from another glibc can crash it. These two are built in.
__attribute__((constructor)) static void use_own_lookups(void) {
  __nss_configure_lookup("hosts", "files dns");
  __nss_configure_lookup("passwd", "files");
  __nss_configure_lookup("services", "files");
}

// The crate getrandom asks dlsym for this function, and without it needs /dev/urandom.
void *__wrap_dlsym(void *library, const char *name) {
  (void)library;
  return strcmp(name, "getrandom") == 0 ? (void *)getrandom : NULL;
}
