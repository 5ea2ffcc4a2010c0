AC_INIT([tfupgrade], [1.0.0])
AC_CONFIG_SRCDIR([src/base/arena.c])
AC_CONFIG_AUX_DIR([build-aux])
AM_INIT_AUTOMAKE([foreign subdir-objects tar-pax -Wall -Wno-portability -Werror])
AM_SILENT_RULES([yes])

dnl TRY_FLAGS(VARIABLE, FLAGS, LIBRARIES, DESCRIPTION)
dnl Sets VARIABLE to FLAGS if a program links with them, and the compiler has no complaint.
AC_DEFUN([TRY_FLAGS], [
  AC_MSG_CHECKING([for $4])
  saved_CFLAGS=$CFLAGS saved_LIBS=$LIBS
  CFLAGS="$CFLAGS -Werror $2" LIBS="$3 $LIBS"
  AC_LINK_IFELSE([AC_LANG_PROGRAM()], [$1="$2"; AC_MSG_RESULT([yes])], [AC_MSG_RESULT([no])])
  CFLAGS=$saved_CFLAGS LIBS=$saved_LIBS
])

dnl GRAMMAR_TOOL(VARIABLE, NAME)
dnl A release holds the output of flex and Bison, so only a clone needs them. The whole path is
dnl kept because Homebrew's are not on the PATH.
AC_DEFUN([GRAMMAR_TOOL], [
  AC_ARG_VAR([$1], [the $2 program])
  AC_PATH_PROG([$1], [$2], [$2])
  AS_IF([test ! -e "$srcdir/grammar/hcl2_parser.c" && ! $$1 --version >/dev/null 2>&1],
    [AC_MSG_ERROR([$2 is needed to build tfupgrade from a clone])])
])

AC_SUBST([ARFLAGS], [cr])
AC_PROG_CC
AC_PROG_RANLIB
AM_PROG_AR
GRAMMAR_TOOL([FLEX], [flex])
GRAMMAR_TOOL([BISON], [bison])

PKG_CHECK_MODULES([LIBRARY], [icu-uc jansson])
PKG_CHECK_MODULES([CRITERION], [criterion], [], [AC_MSG_WARN([make check needs Criterion])])

dnl src/os uses each of these in place of plain POSIX where the system has it.
AC_ARG_ENABLE([posix-only],
  [AS_HELP_STRING([--enable-posix-only], [use no optional call of Linux, to test the POSIX base])])
AS_IF([test "$enable_posix_only" != yes], [
  AC_CHECK_FUNCS([acl_get_link_np getdents64 lgetxattr madvise mallopt sched_getaffinity syncfs])
  AC_CHECK_MEMBERS([struct dirent.d_type], [], [], [[#include <dirent.h>]])
])

dnl The build runs programs of its own to write tables. A cross build cannot run those it compiles.
AC_ARG_WITH([native-build],
  [AS_HELP_STRING([--with-native-build=DIR],
    [in a cross build, run the generators in DIR, a finished build for this machine])],
  [NATIVE_BUILD=$withval], [NATIVE_BUILD=.])
AS_IF([test "$cross_compiling" = yes && test "$NATIVE_BUILD" = .],
  [AC_MSG_ERROR([a cross build needs --with-native-build=DIR])])
AC_SUBST([NATIVE_BUILD])

AC_ARG_ENABLE([werror], [AS_HELP_STRING([--enable-werror], [treat warnings as errors])])
AS_IF([test "$enable_werror" = yes], [WERROR=-Werror])
AC_SUBST([WERROR])

AC_ARG_ENABLE([lto], [AS_HELP_STRING([--disable-lto], [do not optimise at link time])])
dnl Fat objects let the tests and the build tools link quickly, without the optimiser.
AS_IF([test "$enable_lto" != no],
  [TRY_FLAGS([LTO], [-flto=auto -ffat-lto-objects], [],
             [link-time optimisation])])
AC_SUBST([LTO])

dnl Loading ICU and the C++ library takes longer than upgrading a small module.
AC_ARG_ENABLE([static], [AS_HELP_STRING([--disable-static], [link with shared libraries])])
static_libs="$($PKG_CONFIG --static --libs icu-uc jansson) -lstdc++ -lm"
dnl ICU refers to dlopen for plug-ins, which it is built without; the linker would warn of it.
static_flags="-static-pie -Wl,--gc-sections -Wl,--wrap=dlopen,--defsym=__wrap_dlopen=abort"
AS_IF([test "$enable_static" != no],
  [TRY_FLAGS([STATIC], [$static_flags], [$static_libs], [static libraries])])
AS_IF([test -n "$STATIC"], [PROGRAM_LIBS=$static_libs], [PROGRAM_LIBS=$LIBRARY_LIBS])
AS_IF([test -n "$STATIC"], [AC_DEFINE([STATIC_PROGRAM])])
AM_CONDITIONAL([STATIC_PROGRAM], [test -n "$STATIC"])
AC_SUBST([STATIC])
AC_SUBST([PROGRAM_LIBS])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT
