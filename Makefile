define HELP
make run-all            build, check and time every lesson; write results/ and its charts
make bench              time the cases in each lesson's bench.txt, into results/bench/; needs a GPU
make -C LESSON run      one lesson; ARGS='--help' lists its options
make -C LESSON xray     why each of its rungs is slow or wrong, worked out on the CPU
make xray FILE=any.cu   the same for any CUDA program; ARGS= goes to the program
make grade              mark the exercises; make -C LESSON grade or EXERCISE=1a marks fewer
make grade FROM=folder  mark the answers in that folder, or with FROM=solutions our own
make hint               one more hint for the next exercise, or for EXERCISE=1a
make handout            pack the course without its solutions, into results/
make -C 04_convolution image IN=photo.jpg FILTER=blur|sharpen|sobel|laplace OUT=new.png
make -C 05_finite_difference accuracy   the derivative's error, and its order
make -C 05_finite_difference sweep      time every shape of block, and hold a model against that
make -C 06_fdtd scene FILE=any.in [OUT=folder] [MOVIE=1]   solve Maxwell's equations for a scene
make -C 06_fdtd scene FILE=any.in NP=4  the same over MPI, with a GPU for each rank
make -C 06_fdtd fortran                 CUDA C beside CUDA Fortran
make plots              redraw the charts from results/
make plots FOLDERS='before after'       draw several folders of results together, into results/
make doctor             what this machine has, and how to mend what is wrong
make test               the tests; BACKEND=gpu runs them on a GPU
make test-full          the slow tests: a second compiler, sanitizers, a fresh set-up
make sanitize           every kernel under the four tools of compute-sanitizer; needs a GPU
make survey             time every problem at random shapes, into results/survey/; needs a GPU
make lint               formatting, static analysis and types; `make format` mends the first
make clean              remove build/

BACKEND=gpu|cpu         default: gpu where there are both nvcc and a GPU
ARCH='sm_75 sm_90'      default: the GPUs that nvidia-smi finds
CCBIN=g++-12            the host compiler that nvcc uses; CC and CXX are the simulator's
RESULTS=folder          default: results
PYTHON=python3          for the charts and the tests
CSV=out.csv             with xray: write the counts
PICTURE=warp.png        with xray: draw one warp's access on the worst line, or on LINE=any.cu:12
TIME_LIMIT=20           with grade: the seconds of processor time that an answer may take
V=1                     show the compiler's commands
endef

.DEFAULT_GOAL := all
include common/config.mk

LESSONS := $(patsubst %/Makefile,%,$(sort $(wildcard [0-9][0-9]_*/Makefile)))
MAKEFLAGS += --no-print-directory
RESULTS ?= results
export RESULTS HELP

python = sh common/python.sh
TESTERS := matplotlib pytest scipy
draw = $(python) matplotlib -m plots --into="$$RESULTS" --

top := .
LESSON :=
results = $$RESULTS
include common/grader.mk

.PHONY: all common $(LESSONS) run-all bench xray plots doctor test test-full sanitize survey lint format clean help

all: $(LESSONS)

$(LESSONS): common
	@$(MAKE) -C $@

common:
	@$(MAKE) -C common

# One recipe runs them all, so that no two share the GPU. One that goes wrong does not stop the rest.
run-all: all
	@mkdir -p -- "$$RESULTS"
	@status=0; \
	for lesson in $(LESSONS); do \
	  build/$(TARGET)/$$lesson/lesson --csv "$$RESULTS/$$lesson.csv" $(ARGS) || status=1; \
	done; \
	echo; \
	$(draw) || { echo "No charts were drawn; the results in $$RESULTS are kept." >&2; status=1; }; \
	exit $$status

ifeq ($(BACKEND),gpu)
# Each line of a bench.txt is a case: the lesson's options, which also name its result file.
bench: all
	@mkdir -p -- "$$RESULTS/bench"
	@grep -Hv -e '^\s*#' -e '^\s*$$' $(wildcard $(LESSONS:=/bench.txt)) | tr -d '\r' | { \
	  status=0; \
	  while IFS=: read -r file case; do \
	    lesson=$$(dirname $$file); \
	    name=$$lesson$$(printf ' %s' $$case | tr -cs 'A-Za-z0-9_' -); \
	    build/$(TARGET)/$$lesson/lesson --csv "$$RESULTS/bench/$$name.csv" $$case $(ARGS) || status=1; \
	  done; \
	  exit $$status; \
	}

sanitize:
	@$(python) '$(TESTERS)' -m pytest -m gpu tests/test_sanitizers.py $(ARGS)

survey: all
	@$(python) '' tests/survey.py build/$(TARGET) "$$RESULTS/survey" $(ARGS)
else
bench sanitize survey:
	@echo "error: make $@ needs a GPU; make run-all does not" >&2; exit 2
endif

plots:
	@$(draw) $(FOLDERS)

doctor:
	@sh common/doctor.sh

xray:
	@test -n "$$FILE" || { echo "error: name a program, as in: make xray FILE=any.cu" >&2; exit 2; }
	@test -f "$$FILE" || { echo "error: there is no file '$$FILE', seen from $$PWD" >&2; exit 2; }
	@folder=$$(mktemp -d) && trap 'rm -rf "$$folder"' EXIT && trap 'exit 130' INT TERM && \
	SOURCE=$$(realpath -- "$$FILE") OUTPUT=$$folder/program $(MAKE) -C common program BACKEND=cpu && \
	sh common/simulator/xray/run.sh "$$folder/program" $(ARGS)

# Each process builds a copy of the course, which pays only for the whole suite. Tests on a GPU take
# turns, since some time it.
ifeq ($(BACKEND)$(ARGS),cpu)
test: TESTERS += pytest-xdist
test: SIDE_BY_SIDE := -n auto --maxprocesses 4 --dist loadfile
endif

test:
	@$(python) '$(TESTERS)' -m pytest -m 'not slow' $(SIDE_BY_SIDE) $(ARGS)

test-full:
	@$(python) '$(TESTERS) ipython' -m pytest -m slow $(ARGS)

SOURCES = $(shell find $(LESSONS) common tests -name '*.[ch]' -o -name '*.cu')
LINTERS := 'matplotlib ruff mypy'

lint:
	@clang-format --dry-run --Werror $(SOURCES)
	@sh tests/tidy.sh $(filter-out %.h,$(SOURCES))
	@$(python) $(LINTERS) -m ruff format --check
	@$(python) $(LINTERS) -m ruff check
	@$(python) $(LINTERS) -m mypy

format:
	@clang-format -i $(SOURCES)
	@$(python) $(LINTERS) -m ruff format

clean:
	rm -rf build

help:
	@echo "$$HELP"
