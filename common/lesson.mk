# A lesson's Makefile includes this. It builds every .c and .cu file in the lesson's folder and in
# rungs/, and the .c files in any folders that it names as FOLDERS, into one program.
.DEFAULT_GOAL := all
include ../common/compile.mk

LESSON := $(shell basename "$$PWD")
HERE := $(BUILD)/$(LESSON)
PROGRAM := $(HERE)/lesson
OBJECTS := $(patsubst %,$(HERE)/%.o,$(wildcard *.c *.cu rungs/*.cu $(FOLDERS:=/*.c)))
ifneq ($(filter-out rungs/%.cu,$(wildcard rungs/*.cu)),)
  $(error A file in $(LESSON)/rungs has a space in its name; rename it)
endif

# The compiler lists the headers that each file includes, so an edit rebuilds only what it must.
DEPENDS = -MMD -MP -MF $@.d -MT $@
-include $(wildcard $(HERE)/*.d $(HERE)/*/*.d)

# A lesson that sets VENDOR = cublas:cublas_v2.h gets -lcublas and HAVE_CUBLAS where the toolkit has
# that header. A slim install may not.
ifeq ($(BACKEND)$(if $(VENDOR),,none),gpu)
  library := $(firstword $(subst :, ,$(VENDOR)))
  header := $(lastword $(subst :, ,$(VENDOR)))
  compiles := $(shell object=$$(mktemp); \
    $(NVCC_HOST) -c -x c -include $(header) /dev/null -o $$object 2>/dev/null && echo yes; rm -f $$object)
  ifneq ($(compiles),)
    toolkit := $(dir $(realpath $(have_nvcc)))..
    DEFINES := -DHAVE_$(shell echo $(library) | tr a-z A-Z)
    LIBRARIES := -l$(library) -Xlinker -rpath=$(toolkit)/lib64:$(toolkit)/lib
  endif
endif

# CUDA 13 can assemble a file's kernels side by side, into the same machine code. A lesson that sets
# MANY_KERNELS has them optimised side by side too, which can change the code. CUDA 12 lacks the
# first, and the second prints errors there.
ifeq ($(BACKEND),gpu)
  ifeq ($(findstring release 12,$(shell $(NVCC) --version)),)
    $(OBJECTS): private CU_FLAGS += -Xptxas --split-compile=8 $(if $(MANY_KERNELS),--split-compile=8)
  endif
endif

# Hopper's own instructions need sm_90a. A rung with "hopper" in its name is built for that alone,
# and with HAVE_HOPPER, where sm_90 is among the architectures.
ifneq ($(filter sm_90,$(codes)),)
  $(foreach object,$(OBJECTS),$(if $(findstring hopper,$(object)),$(object))): \
    private GENCODE := -gencode arch=compute_90a,code=sm_90a -DHAVE_HOPPER
endif

# For a lesson's own tools. RESULTS starts from the top folder, as it does for run-all.
python = PYTHONPATH=.. sh ../common/python.sh
RESULTS ?= results
export RESULTS
results = $(if $(filter /%,$(firstword $(RESULTS))),,../)$$RESULTS
top := ..
include ../common/grader.mk

.PHONY: all run xray help clean

all: $(PROGRAM)
	@:

run: $(PROGRAM)
	@$(PROGRAM) $(ARGS)

xray: $(PROGRAM)
	@sh ../common/simulator/xray/run.sh $(PROGRAM) $(ARGS)

help: $(PROGRAM)
	@$(PROGRAM) --help

clean:
	rm -rf ../build/*/$(LESSON)

$(HERE)/objects: FORCE
	$(call record,$(OBJECTS) $(LDFLAGS))

$(HERE)/defines: FORCE
	$(call record,$(DEFINES))

$(PROGRAM): $(OBJECTS) $(COMMON_OBJECTS) $(HERE)/objects
	$(quietly)$(link)

$(HERE)/%.c.o: %.c $(TOOLCHAIN)
	$(quietly)$(compile_c)

$(HERE)/%.cu.o: %.cu $(TOOLCHAIN) $(REWRITE) $(HERE)/defines
	@echo "compiling $(LESSON)/$<"
	$(if $(filter rungs/%,$<),@grep -q '^ *RUNG' $< || { echo "error: $< has no RUNG line" >&2; exit 2; })
	$(quietly)$(compile_cu)
