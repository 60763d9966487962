"""`make image` agrees with SciPy, on pictures as cameras and editors save them."""

import numpy as np
import pytest
from PIL import Image
from scipy import ndimage

from course import BACKEND, CONVOLUTION

SHARPEN = [[0, -1, 0], [-1, 5, -1], [0, -1, 0]]
SCIPY = {
    "blur": lambda p: ndimage.gaussian_filter(p, 2, mode="nearest"),
    "sharpen": lambda p: ndimage.convolve(p, SHARPEN, mode="nearest"),
    "sobel": lambda p: np.hypot(*(ndimage.sobel(p, axis, mode="nearest") for axis in (0, 1))),
    "laplace": lambda p: abs(ndimage.laplace(p, mode="nearest")),
}
COLOURS = np.random.default_rng(4).integers(90, 150, (45, 67, 4), np.uint8)


@pytest.fixture
def image(course, tmp_path):
    """Runs `make image` as if typed in tmp_path."""

    def make(source, name="blur", target="out.png", *more):
        settings = (f"BACKEND={BACKEND}", f"IN={source}", f"FILTER={name}", f"OUT={target}", *more)
        return course.make("-C", CONVOLUTION, "image", *settings, env={"PWD": str(tmp_path)})

    return make


def assert_agrees(path, pixels, name="blur", white=255, slack=0.0):
    planes = np.moveaxis(np.atleast_3d(pixels).astype(float), -1, 0)
    expected = np.dstack([SCIPY[name](plane).clip(0, white) for plane in planes])
    got = np.atleast_3d(np.asarray(Image.open(path)))[..., : len(planes)]
    np.testing.assert_allclose(got, expected, rtol=0, atol=0.5 + white * 1e-6 + slack)


@pytest.mark.parametrize("pixels", [COLOURS[..., 0], COLOURS[..., :3]], ids=["grey", "colour"])
@pytest.mark.parametrize("name", SCIPY)
def test_each_filter_agrees_with_scipy(image, tmp_path, name, pixels):
    Image.fromarray(pixels).save(tmp_path / "my $photo's.png")
    image("my $photo's.png", name, "-out put.png").succeeded()
    assert_agrees(tmp_path / "-out put.png", pixels, name)


@pytest.mark.parametrize(
    ("mode", "file", "read_as"),
    [("RGB", "a.JPG", "RGB"), ("CMYK", "a.jpg", "RGB"), ("P", "a.gif", "RGB"), ("1", "a.bmp", "L")],
)
def test_other_kinds_of_file(image, tmp_path, mode, file, read_as):
    Image.fromarray(COLOURS[..., :3]).convert(mode).save(tmp_path / file)
    image(file).succeeded()
    assert_agrees(tmp_path / "out.png", np.asarray(Image.open(tmp_path / file).convert(read_as)))


def test_what_is_transparent_is_taken_as_white(image, tmp_path):
    logo = np.zeros((20, 30, 4), np.uint8)
    logo[5:15, 5:20, 3] = 255
    Image.fromarray(logo).save(tmp_path / "in.png")
    image("in.png", "sobel", "out.tif").succeeded()
    assert_agrees(tmp_path / "out.tif", 255 - logo[..., [3, 3, 3]], "sobel")


def test_sixteen_bits_are_kept(image, tmp_path):
    pixels = COLOURS[..., 0].astype(np.uint16) * 401
    Image.fromarray(pixels).save(tmp_path / "in.png")
    image("in.png").succeeded()
    assert_agrees(tmp_path / "out.png", pixels, white=65535)
    image("in.png", "blur", "out.bmp").succeeded()
    assert_agrees(tmp_path / "out.bmp", np.asarray(pixels) / 257, slack=0.01)


def test_a_photo_taken_sideways_comes_out_upright(image, tmp_path):
    exif = Image.Exif()
    exif[0x0112] = 6
    Image.fromarray(COLOURS[..., :3]).save(tmp_path / "in.jpg", exif=exif)
    image("in.jpg").succeeded()
    assert_agrees(tmp_path / "out.png", np.rot90(np.asarray(Image.open(tmp_path / "in.jpg")), -1))


def test_a_sideways_tiff_too(image, tmp_path):
    Image.fromarray(COLOURS[..., 0]).save(tmp_path / "in.tif", tiffinfo={0x0112: 6})
    image("in.tif").succeeded()
    assert_agrees(tmp_path / "out.png", np.rot90(COLOURS[..., 0], -1))


def test_a_rung_of_ones_own_choice_on_a_single_pixel(image, tmp_path):
    Image.new("L", (1, 1), 77).save(tmp_path / "in.png")
    image("in.png", "sharpen", "out.png", "RUNG=naive").succeeded()
    assert Image.open(tmp_path / "out.png").getpixel((0, 0)) == 77


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("",), "name both files"),
        (("no.png",), "no.png: No such file"),
        (("old.xbm",), "cannot identify image file"),
        (("cut.png",), "truncated"),
        (("in.png", "emboss"), "must be one of blur, sharpen, sobel, laplace"),
        (("in.png", "blur", "out"), "end its name with a format"),
        (("in.png", "blur", "./in.png"), "the same file"),
        (("in.png", "blur", "no/out.png"), "cannot write"),
        (("in.png", "blur", "old.xbm"), "cannot write mode RGB as XBM"),
        (("in.png", "blur", "out.png", "RUNG=naive"), "01_naive does not solve separable"),
        (("in.png", "blur", "out.png", "RUNG=none"), "unknown rung 'none'"),
    ],
)
def test_a_mistake_is_named_and_no_file_changes(image, tmp_path, arguments, cause):
    Image.fromarray(COLOURS).save(tmp_path / "in.png")
    (tmp_path / "cut.png").write_bytes((tmp_path / "in.png").read_bytes()[:999])
    (tmp_path / "old.xbm").write_text("not a picture")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    outcome = image(*arguments)
    assert outcome.code != 0
    assert cause in outcome.err
    assert "Traceback" not in outcome.err
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before
