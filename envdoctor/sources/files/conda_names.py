"""Which conda packages are Python distributions, and what the Python index calls them."""

import re

from envdoctor.model import normalise

_RENAMED = {
    "pytorch": "torch",
    "pytorch-cpu": "torch",
    "pytorch-gpu": "torch",
    "torchtriton": "triton",
    "torchvision-cpu": "torchvision",
    "pytorch-geometric": "torch-geometric",
    "pyg": "torch-geometric",
    "pytorch-scatter": "torch-scatter",
    "pytorch-sparse": "torch-sparse",
    "pytorch-cluster": "torch-cluster",
    "tensorflow-base": "tensorflow",
    "tensorflow-gpu": "tensorflow",
    "tensorflow-cpu": "tensorflow",
    "opencv": "opencv-python",
    "py-opencv": "opencv-python",
    "py-xgboost": "xgboost",
    "pytables": "tables",
    "pyqt": "pyqt5",
    "msgpack-python": "msgpack",
    "redis-py": "redis",
    "docker-py": "docker",
    "brotli-python": "brotli",
    "seaborn-base": "seaborn",
    "geopandas-base": "geopandas",
    "matplotlib-base": "matplotlib",
    "numpy-base": "numpy",
    "astropy-base": "astropy",
    "dask-core": "dask",
    "nbconvert-core": "nbconvert",
    "pyarrow-core": "pyarrow",
    "ray-core": "ray",
    "ray-default": "ray",
    "python-duckdb": "duckdb",
    "python-build": "build",
    "python-fastjsonschema": "fastjsonschema",
    "pysoundfile": "soundfile",
}
# The index has these without conda's `python-` in front, and conda's plain name is something else.
_PREFIXED = ("graphviz", "xxhash", "lmdb", "blosc", "blosc2", "tzdata", "kaleido", "flatbuffers", "igraph")
_NAMESAKES = {*_PREFIXED, "redis", "docker", "brotli", "mkl", "cmake", "ninja", "ffmpeg", "wget"}
_WELL_KNOWN = """
accelerate aiobotocore aiohttp albumentations alembic altair anndata anthropic anyio arviz astroid astropy
attrs autopep8 babel beautifulsoup4 biopython black bleach bokeh boto3 botocore bottleneck cartopy catboost
celery certifi cffi cftime chardet click cloudpickle colorama coverage cryptography cupy cvxpy cython dash
dask datasets datashader decorator diffusers dill distributed dnspython docutils einops eventlet fairseq
fastai fastapi fastparquet filelock fiona flake8 flax folium fsspec future gdal gensim geopandas gevent
gradio greenlet grpcio gunicorn gym gymnasium h5netcdf h5py holoviews httpcore httpx huggingface-hub
hydra-core hypothesis idna imageio imbalanced-learn importlib-metadata importlib-resources ipykernel ipython
ipywidgets isort itsdangerous jax jaxlib jedi jinja2 joblib jsonschema keras kornia lhotse librosa lightgbm
lightning llvmlite lxml markdown markupsafe marshmallow matplotlib mistune mkdocs ml-dtypes mlflow moviepy
mpi4py msgspec mypy nbclient nbconvert nbformat netcdf4 networkx nibabel nltk notebook numba numcodecs
numexpr numpy numpyro omegaconf onnx onnxruntime openai openpyxl optax optuna packaging pandas panel
paramiko patsy peft pillow pint pip plotly pluggy polars protobuf psutil psycopg2 pyarrow pycodestyle
pydantic pyflakes pygments pyjwt pylint pymc pymongo pyopenssl pyparsing pyproj pyspark pytensor
python-dateutil python-dotenv python-multipart pytorch-lightning pytz pyyaml pyzmq rasterio regex requests
rich rioxarray ruamel-yaml ruff s3fs sacrebleu safetensors scanpy scikit-image scikit-learn scikit-optimize
scipy seaborn sentence-transformers sentencepiece setuptools shap shapely six spacy sqlalchemy starlette
statsmodels streamlit sympy tabulate tensorboard tensorboardx tensorflow tensorflow-probability theano thinc
threadpoolctl timm tokenizers toolz torchaudio torchmetrics torchtext torchvision tornado tqdm traitlets
transformers typer typing-extensions umap-learn urllib3 uvicorn wandb werkzeug wheel xarray xformers xgboost
xlrd yt zarr
"""
_KNOWN = frozenset(_WELL_KNOWN.split())
_FAMILIES = re.compile(r"(flask|django|pytest|sphinx|sphinxcontrib|jupyter|jupyterlab|langchain)(-|$)")
_PYPI_NAMES = {**_RENAMED, **{f"python-{name}": name for name in _PREFIXED}}


def pypi_name(conda_name: str) -> str:
    name = normalise(conda_name)
    return _PYPI_NAMES.get(name, name.strip("-"))


def conda_name_of(name: str) -> str:
    if name in _KNOWN:
        return name.replace("huggingface-hub", "huggingface_hub")
    return next((conda for conda, pypi in _PYPI_NAMES.items() if pypi == name), name)


def is_python(conda_name: str, build: str) -> bool:
    """The build string tells, where there is one: `py312h…` or `pyhd8…`. Otherwise only the name can."""
    name = normalise(conda_name)
    if is_namesake(conda_name) or conda_name.startswith("_") or name in ("python-abi", "pytorch-mutex"):
        return False
    is_known = name in _PYPI_NAMES or name in _KNOWN or bool(_FAMILIES.match(name))
    return is_known or bool(re.search(r"(?<![a-z])py(\d|h|_|$)", build))


def is_namesake(conda_name: str) -> bool:
    """Whether the Python index has something else under this name, as it has for `graphviz`."""
    return normalise(conda_name) in _NAMESAKES
